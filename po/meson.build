# Reading the list makes Meson configure again when a language is added.
import('fs').read('LINGUAS')

catalogues = i18n.gettext('mazewright', preset: 'glib')[0]
catalogue_dir = meson.current_build_dir()
