"""Comparing with people whom a player knows: circles, and challenges."""
