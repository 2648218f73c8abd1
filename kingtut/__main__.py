from kingtut.cli import main

main()
