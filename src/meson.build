# Each layer's meson.build sets its `sources`, its `includes`, and the dependencies that it `uses`.
# It sees only the headers of those. What it `uses_privately` is not passed on to later layers.
foreach layer : [
  'base', 'model', 'analyze', 'play', 'generate', 'render',
  'book', 'formats', 'io', 'game', 'tools', 'session',
]
  uses_privately = []
  subdir(layer)
  library = static_library(
    layer,
    sources,
    c_pch: 'pch/mw-glib.h',
    include_directories: includes,
    dependencies: uses + uses_privately,
  )
  set_variable(
    layer + '_dep',
    declare_dependency(link_with: library, include_directories: includes, dependencies: uses),
  )
endforeach

subdir('cli')
if has_editor
  subdir('editor')
endif
