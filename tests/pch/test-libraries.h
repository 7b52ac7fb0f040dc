/* These headers are precompiled once for all tests that need no window. */

#include <json-glib/json-glib.h>
#include <math.h>
