# Each layer sees only the headers of the layers it depends on.
subdir('base')
subdir('model')
subdir('analyze')
subdir('generate')
subdir('play')
subdir('render')
subdir('formats')
subdir('io')
subdir('game')
subdir('cli')
subdir('tools')
subdir('session')
if has_editor
  subdir('editor')
endif
