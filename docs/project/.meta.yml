# Someone who searches is after a value, not after the project's own pages.
search:
  exclude: true
