# The formatter never breaks a line of text, so the linter has to refuse the long ones.
- rule:
    name: K001
    message: Keep lines to 120 characters.
    flags: re.MULTILINE
    patterns:
      - ^.{121,}$
