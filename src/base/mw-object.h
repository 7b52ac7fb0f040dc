#pragma once

#include <glib-object.h>

/* Short forms for what every class declares. */

/* A property that can be read and watched, but only set through the object's functions. @type is a
 * boolean, an int, a string, a pointer or an object type. */
void mw_class_add_property (gpointer klass, guint id, const char *name, GType type);
/* Adds such a property whose value is the result of @getter (object), which the object still owns.
 * This sets the class's get_property function, so all of its properties must be added this way. */
void mw_class_add_getter (gpointer klass, const char *name, GType type, GCallback getter);
/* A signal with one argument, or with none for G_TYPE_NONE. */
guint mw_class_add_signal (gpointer klass, const char *name, GType argument);

/* Calls @callback with @object first, for as long as @object lives. */
#define mw_follow(instance, signal, callback, object) \
  g_signal_connect_object ((instance), (signal), G_CALLBACK (callback), (object), G_CONNECT_SWAPPED)
