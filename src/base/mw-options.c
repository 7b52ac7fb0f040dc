#include "mw-options.h"

#include "mw-error.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

struct _MwOptions
{
  const MwOptionSpec *const *specs;
  GStrv values; /* one for each spec */
};

static gboolean prefers_labels;

MwOptions *
mw_options_new (const MwOptionSpec *const *specs)
{
  static const MwOptionSpec *const no_specs[] = { NULL };
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  MwOptions *options = g_new (MwOptions, 1);

  options->specs = specs != NULL ? specs : no_specs;
  for (int i = 0; options->specs[i] != NULL; i++)
    g_strv_builder_add (values, options->specs[i]->default_value);
  options->values = g_strv_builder_end (values);

  return options;
}

MwOptions *
mw_options_copy (const MwOptions *options)
{
  MwOptions *copy = g_new (MwOptions, 1);

  *copy = (MwOptions){ options->specs, g_strdupv (options->values) };
  return copy;
}

void
mw_options_free (MwOptions *options)
{
  g_strfreev (options->values);
  g_free (options);
}

gboolean
mw_options_equal (const MwOptions *a, const MwOptions *b)
{
  return a->specs == b->specs
         && g_strv_equal ((const char *const *) a->values, (const char *const *) b->values);
}

const MwOptionSpec *const *
mw_options_get_specs (const MwOptions *options)
{
  return options->specs;
}

static int
index_of (const MwOptions *options, const char *name)
{
  for (int i = 0; options->specs[i] != NULL; i++)
    if (g_str_equal (options->specs[i]->name, name))
      return i;

  return -1;
}

const MwOptionSpec *
mw_options_find (const MwOptions *options, const char *name)
{
  int index = index_of (options, name);

  return index < 0 ? NULL : options->specs[index];
}

static gboolean
fail_unknown_option (const MwOptions *options, const char *name, GError **error)
{
  g_autofree char *shown = mw_excerpt (name, -1);
  g_autoptr (GString) known = g_string_new (NULL);

  if (options->specs[0] == NULL)
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("There is no option “%s”; no options are available here"), shown);

  for (int i = 0; options->specs[i] != NULL; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", options->specs[i]->name);

  return mw_fail (error, MW_ERROR_OPTION, _ ("There is no option “%s”; choose from: %s"), shown,
                  known->str);
}

static const char *
normalize_flag (const char *value)
{
  static const char *const on[] = { "true", "yes", "on", "1", NULL };
  static const char *const off[] = { "false", "no", "off", "0", NULL };

  if (value == NULL || g_strv_contains (on, value))
    return "true";

  return g_strv_contains (off, value) ? "false" : NULL;
}

static gboolean
check_text (const MwOptionSpec *spec, const char *value, const char *shown, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  MwColor color;

  if (spec->type == MW_OPTION_COLOR)
    return mw_color_parse (value, &color)
           || mw_fail (error, MW_ERROR_OPTION,
                       _ ("“%s” is not a colour such as #FF7F00, rgb(255, 127, 0) or transparent"),
                       shown);
  if (spec->type != MW_OPTION_CHOICE)
    return spec->check == NULL || spec->check (value, error);

  for (const MwChoice *choice = spec->choices; choice->value != NULL; choice++)
    {
      if (g_str_equal (choice->value, value))
        return TRUE;
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", choice->value);
    }

  return spec->check != NULL
             ? spec->check (value, error)
             : mw_fail (error, MW_ERROR_OPTION, _ ("“%s” is not one of: %s"), shown, known->str);
}

/* Returns @value in its canonical spelling, or NULL if it is invalid. */
static char *
normalize_value (const MwOptionSpec *spec, const char *value, GError **error)
{
  g_autofree char *shown = mw_excerpt (value != NULL ? value : "", -1);
  gint64 integer;
  double number;

  if (spec->type == MW_OPTION_FLAG)
    {
      if (normalize_flag (value) != NULL)
        return g_strdup (normalize_flag (value));
      mw_fail (error, MW_ERROR_OPTION, _ ("“%s” is neither true nor false"), shown);
    }
  else if (value == NULL)
    mw_fail (error, MW_ERROR_OPTION, _ ("A value is needed"));
  else if (!g_utf8_validate (value, -1, NULL))
    mw_fail (error, MW_ERROR_OPTION, _ ("“%s” is not UTF-8 text"), shown);
  else if (spec->type == MW_OPTION_INTEGER)
    {
      if (g_ascii_string_to_signed (value, 10, (gint64) spec->min, (gint64) spec->max, &integer,
                                    NULL))
        return g_strdup_printf ("%d", (int) integer);
      mw_fail (error, MW_ERROR_OPTION, _ ("“%s” is not a whole number from %d to %d"), shown,
               (int) spec->min, (int) spec->max);
    }
  else if (spec->type == MW_OPTION_NUMBER)
    {
      if (mw_number_parse_typed (value, &number) && number >= spec->min && number <= spec->max)
        return number == g_ascii_strtod (spec->default_value, NULL) ? g_strdup (spec->default_value)
                                                                    : mw_number_format (number);
      mw_fail (error, MW_ERROR_OPTION, _ ("“%s” is not a number from %g to %g"), shown, spec->min,
               spec->max);
    }
  else if (check_text (spec, value, shown, error))
    return g_strdup (value);

  return NULL;
}

gboolean
mw_options_set (MwOptions *options, const char *name, const char *value, GError **error)
{
  int index = index_of (options, name);

  if (index < 0)
    return fail_unknown_option (options, name, error);

  char *normalized = normalize_value (options->specs[index], value, error);

  if (normalized == NULL)
    {
      g_prefix_error (error, "%s: ", mw_options_get_title (options, name));
      return FALSE;
    }

  g_free (options->values[index]);
  options->values[index] = normalized;
  return TRUE;
}

void
mw_options_set_integer (MwOptions *options, const char *name, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  mw_options_set (options, name, text, NULL);
}

gboolean
mw_options_parse (MwOptions *options, const char *assignment, GError **error)
{
  const char *equals = strchr (assignment, '=');
  g_autofree char *name = g_strndup (assignment, strcspn (assignment, "="));

  return mw_options_set (options, name, equals != NULL ? equals + 1 : NULL, error);
}

GStrv
mw_options_list_changes (const MwOptions *options)
{
  GPtrArray *changes = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (int i = 0; options->specs[i] != NULL; i++)
    if (!g_str_equal (options->values[i], options->specs[i]->default_value))
      g_ptr_array_add (changes,
                       g_strconcat (options->specs[i]->name, "=", options->values[i], NULL));

  return (GStrv) g_ptr_array_free (changes, FALSE);
}

void
mw_options_merge_strv (MwOptions *options, const char *const *assignments)
{
  for (; *assignments != NULL; assignments++)
    mw_options_parse (options, *assignments, NULL);
}

void
mw_options_merge (MwOptions *options, const MwOptions *other)
{
  g_auto (GStrv) changes = mw_options_list_changes (other);

  mw_options_merge_strv (options, (const char *const *) changes);
}

gboolean
mw_options_is (const MwOptions *options, const char *name, const char *value)
{
  int index = index_of (options, name);

  return index >= 0 && g_str_equal (options->values[index], value);
}

const char *
mw_options_find_obstacle (const MwOptions *options, const MwOptionSpec *spec)
{
  g_auto (GStrv) conditions = g_strsplit (spec->only_with != NULL ? spec->only_with : "", " ", -1);

  for (GStrv at = conditions; *at != NULL; at++)
    {
      g_auto (GStrv) words = g_strsplit_set (*at, "=|", -1);

      if (index_of (options, words[0]) >= 0
          && !g_strv_contains ((const char *const *) words + 1,
                               mw_options_get_text (options, words[0])))
        return mw_options_find (options, words[0])->name;
    }

  return NULL;
}

gboolean
mw_options_applies (const MwOptions *options, const MwOptionSpec *spec)
{
  return mw_options_find_obstacle (options, spec) == NULL;
}

const char *
mw_options_get_text (const MwOptions *options, const char *name)
{
  int index = index_of (options, name);

  g_return_val_if_fail (index >= 0, "");

  return options->values[index];
}

gboolean
mw_options_get_flag (const MwOptions *options, const char *name)
{
  return g_str_equal (mw_options_get_text (options, name), "true");
}

int
mw_options_get_integer (const MwOptions *options, const char *name)
{
  return (int) mw_options_get_number (options, name);
}

double
mw_options_get_number (const MwOptions *options, const char *name)
{
  return g_ascii_strtod (mw_options_get_text (options, name), NULL);
}

MwColor
mw_options_get_color (const MwOptions *options, const char *name)
{
  MwColor color;

  return mw_color_parse (mw_options_get_text (options, name), &color) ? color : MW_BLACK;
}

void
mw_options_prefer_labels (void)
{
  prefers_labels = TRUE;
}

const char *
mw_options_get_title (const MwOptions *options, const char *name)
{
  const MwOptionSpec *spec = mw_options_find (options, name);

  return prefers_labels && spec != NULL ? _ (spec->label) : name;
}

gboolean
mw_options_fail (const MwOptions *options, const char *name, GError **error, const char *format,
                 ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return mw_fail (error, MW_ERROR_OPTION, "%s: %s", mw_options_get_title (options, name), message);
}

GVariant *
mw_options_serialize (const MwOptions *options)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{ss}"));

  for (const MwOptionSpec *const *spec = mw_options_get_specs (options); *spec != NULL; spec++)
    g_variant_builder_add (&list, "{ss}", (*spec)->name,
                           mw_options_get_text (options, (*spec)->name));

  return g_variant_builder_end (&list);
}

MwOptions *
mw_options_lookup (GVariant *dict, const char *key, const MwOptionSpec *const *specs)
{
  g_autoptr (GVariantIter) list = NULL;
  MwOptions *options = g_variant_lookup (dict, key, "a{ss}", &list) ? mw_options_new (specs) : NULL;
  const char *name, *value;

  while (options != NULL && g_variant_iter_next (list, "{&s&s}", &name, &value))
    mw_options_set (options, name, value, NULL);

  return options;
}
