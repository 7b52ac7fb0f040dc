#include "mw-json-inputs.h"

#include "mw-json-tokens.h"

#include <glib/gi18n.h>

#define NO_KEYS "-"

static gboolean
is_same (MwControls a, MwControls b)
{
  return a.keys == b.keys && a.yaw == b.yaw && a.pitch == b.pitch;
}

static void
add_angle (JsonBuilder *json, double angle)
{
  if (angle == round (angle) && fabs (angle) < G_MAXINT)
    json_builder_add_int_value (json, (gint64) angle);
  else
    json_builder_add_double_value (json, angle);
}

void
mw_json_add_inputs (JsonBuilder *json, const MwRun *run)
{
  json_builder_begin_array (json);

  for (int first = 1, end = 1; first <= mw_run_count_frames (run); first = end)
    {
      MwControls controls = mw_run_get_body (run, first)->controls;
      char keys[sizeof MW_KEY_LETTERS] = NO_KEYS;

      while (end <= mw_run_count_frames (run)
             && is_same (mw_run_get_body (run, end)->controls, controls))
        end++;
      for (int bit = 0, length = 0; controls.keys >> bit != 0; bit++)
        if (controls.keys >> bit & 1)
          keys[length++] = MW_KEY_LETTERS[bit];

      json_builder_add_string_value (
          json_builder_add_int_value (json_builder_begin_array (json), end - first), keys);
      add_angle (json, controls.yaw);
      add_angle (json, controls.pitch);
      json_builder_end_array (json);
    }

  json_builder_end_array (json);
}

static gboolean
get_number (JsonArray *input, guint index, double *number)
{
  GType type = json_node_get_value_type (json_array_get_element (input, index));

  return (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
         && fabs (*number = json_array_get_double_element (input, index)) < 1e9;
}

static gboolean
read_input (JsonNode *node, double *frames, MwControls *controls)
{
  JsonArray *input = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  if (input == NULL || json_array_get_length (input) != 4 || !get_number (input, 0, frames)
      || *frames < 0 || *frames != round (*frames)
      || json_node_get_value_type (json_array_get_element (input, 1)) != G_TYPE_STRING
      || !get_number (input, 2, &controls->yaw) || !get_number (input, 3, &controls->pitch))
    return FALSE;

  const char *keys = json_array_get_string_element (input, 1);

  for (int bit = 0; MW_KEY_LETTERS[bit] != '\0'; bit++)
    controls->keys |= (strchr (keys, MW_KEY_LETTERS[bit]) != NULL) << bit;
  return keys[strspn (keys, MW_KEY_LETTERS NO_KEYS)] == '\0';
}

static gboolean
play_list (JsonNode *list, MwRun *run, GError **error)
{
  double total = 0;

  if (list == NULL || !JSON_NODE_HOLDS_ARRAY (list))
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The inputs must be a list of [frames, keys, yaw, pitch]"));

  for (guint i = 0; i < json_array_get_length (json_node_get_array (list)); i++)
    {
      MwControls controls = { 0 };
      double frames = 0;

      if (!read_input (json_array_get_element (json_node_get_array (list), i), &frames, &controls))
        return mw_fail (
            error, MW_ERROR_INPUT,
            _ ("Input %u must be [frames, keys, yaw, pitch], with whole frames and keys from %s"),
            i + 1, MW_KEY_LETTERS);
      if ((total += frames) > MW_MAX_RUN_FRAMES)
        return mw_fail (error, MW_ERROR_LIMIT,
                        _ ("The inputs last longer than the limit of an hour"));

      for (int frame = 0; frame < (int) frames; frame++)
        mw_run_play (run, controls);
    }

  return TRUE;
}

gboolean
mw_json_play_inputs (GBytes *bytes, MwRun *run, GError **error)
{
  g_auto (MwInput) input = { 0 };
  g_auto (MwJson) json = { .may_be_list = TRUE };

  if (!mw_input_init (&input, bytes, error)
      || !mw_json_init (&json, &input, MW_JSON_MAX_TOKENS, error))
    return FALSE;

  return play_list (JSON_NODE_HOLDS_OBJECT (json.root)
                        ? json_object_get_member (json_node_get_object (json.root), "inputs")
                        : json.root,
                    run, error);
}
