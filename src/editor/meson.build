subdir('tools')

editor_resources = gnome.compile_resources(
  'mw-resources',
  'mazewright.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'mw',
)

editor_includes = include_directories('.', 'dialogs', 'panels')
editor_lib = static_library(
  'editor',
  'dialogs/mw-alerts.c',
  'dialogs/mw-file-chooser.c',
  'dialogs/mw-generate-dialog.c',
  'dialogs/mw-new-dialog.c',
  'dialogs/mw-option-rows.c',
  'dialogs/mw-save-dialog.c',
  'mw-application.c',
  'mw-busy-bar.c',
  'mw-canvas.c',
  'mw-canvas-input.c',
  'mw-commands-edit.c',
  'mw-commands-file.c',
  'mw-commands-view.c',
  'mw-job.c',
  'mw-page.c',
  'mw-preview.c',
  'mw-recent.c',
  'mw-saving.c',
  'mw-store.c',
  'mw-welcome.c',
  'mw-widgets.c',
  'mw-window.c',
  'mw-window-actions.c',
  'mw-window-closing.c',
  'mw-window-opening.c',
  'panels/mw-attributes-panel.c',
  'panels/mw-dial.c',
  'panels/mw-floors-panel.c',
  'panels/mw-level-chooser.c',
  'panels/mw-maze-panel.c',
  'panels/mw-palette.c',
  'panels/mw-status-bar.c',
  editor_resources,
  include_directories: editor_includes,
  dependencies: [tools_dep, toolkit_deps],
)
editor_dep = declare_dependency(
  link_whole: editor_lib,
  include_directories: editor_includes,
  dependencies: [tools_dep, toolkit_deps],
)

editor = executable('mazewright', 'main.c', dependencies: editor_dep, install: true)
