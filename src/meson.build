# Each layer sees only the headers of the layers it depends on.
subdir('model')
subdir('analyze')
subdir('generate')
subdir('play')
subdir('render')
subdir('formats')
subdir('cli')
subdir('editor')
