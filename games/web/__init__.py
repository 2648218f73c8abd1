"""What views and sockets of every feature share: refusals, close codes and scripts. Internal."""
