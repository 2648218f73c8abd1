"""What views and sockets of every feature share: refusals, forms, links and scripts. Internal."""
