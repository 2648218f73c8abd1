from django import template

from stats import words

register = template.Library()

register.filter("place", words.place)
