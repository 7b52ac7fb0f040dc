/* These headers are precompiled once for all window tests. */

#include <adwaita.h>
#include <json-glib/json-glib.h>
