#pragma once

#include <glib-object.h>

/* These shorten the declarations that most GObject classes need. */

/* Installs a read-only property. @type is a boolean, an int, a string, a pointer or an object. */
void mw_class_add_property (gpointer klass, guint id, const char *name, GType type);
/* Adds such a property whose value is the result of @getter (object), which the object still owns.
 * This sets the class's get_property function, so all of its properties must be added this way. */
void mw_class_add_getter (gpointer klass, const char *name, GType type, GCallback getter);
/* Creates a signal with one argument, or with none if @argument is G_TYPE_NONE. */
guint mw_class_add_signal (gpointer klass, const char *name, GType argument);

/* Connects @callback, which gets @object as its first argument, for as long as @object lives. */
#define mw_follow(instance, signal, callback, object) \
  g_signal_connect_object ((instance), (signal), G_CALLBACK (callback), (object), G_CONNECT_SWAPPED)
