#include "mw-object.h"

/* A property's id is its getter's position here, from 1. Only the main thread uses such classes. */
static GArray *getters;

static GParamSpec *
new_spec (const char *name, GType type)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  switch (type)
    {
    case G_TYPE_BOOLEAN:
      return g_param_spec_boolean (name, NULL, NULL, FALSE, flags);
    case G_TYPE_INT:
      return g_param_spec_int (name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
    case G_TYPE_STRING:
      return g_param_spec_string (name, NULL, NULL, NULL, flags);
    case G_TYPE_POINTER:
      return g_param_spec_pointer (name, NULL, NULL, flags);
    default:
      return g_param_spec_object (name, NULL, NULL, type, flags);
    }
}

void
mw_class_add_property (gpointer klass, guint id, const char *name, GType type)
{
  g_object_class_install_property (klass, id, new_spec (name, type));
}

static void
call_getter (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  GCallback getter = g_array_index (getters, GCallback, id - 1);
  gboolean is_number = spec->value_type == G_TYPE_BOOLEAN || spec->value_type == G_TYPE_INT;
  int number = is_number ? ((int (*) (gpointer)) getter) (object) : 0;
  gpointer pointer = is_number ? NULL : ((gpointer (*) (gpointer)) getter) (object);

  if (spec->value_type == G_TYPE_BOOLEAN)
    g_value_set_boolean (value, number);
  else if (spec->value_type == G_TYPE_INT)
    g_value_set_int (value, number);
  else if (spec->value_type == G_TYPE_STRING)
    g_value_set_string (value, pointer);
  else if (spec->value_type == G_TYPE_POINTER)
    g_value_set_pointer (value, pointer);
  else
    g_value_set_object (value, pointer);
}

void
mw_class_add_getter (gpointer klass, const char *name, GType type, GCallback getter)
{
  if (getters == NULL)
    getters = g_array_new (FALSE, FALSE, sizeof getter);

  g_array_append_val (getters, getter);
  G_OBJECT_CLASS (klass)->get_property = call_getter;
  mw_class_add_property (klass, getters->len, name, type);
}

guint
mw_class_add_signal (gpointer klass, const char *name, GType argument)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, argument != G_TYPE_NONE, argument);
}
