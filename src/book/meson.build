uses = [render_dep]
includes = include_directories('.')
sources = files(
  'mw-book-making.c',
  'mw-book-options.c',
  'mw-book-pages.c',
  'mw-book-painter.c',
  'mw-book-problems.c',
  'mw-book.c',
)
