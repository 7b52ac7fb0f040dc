/* Compiled once, since reading these is most of the time that a file of the editor takes. */

#include <adwaita.h>
#include <glib/gi18n.h>
