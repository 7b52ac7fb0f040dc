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
append_angle (GString *json, double angle)
{
  if (angle == round (angle) && fabs (angle) < G_MAXINT)
    mw_json_append (json, "%d", (int) angle);
  else
    mw_json_append_number (json, angle);
}

void
mw_json_append_inputs (GString *json, const MwRun *run)
{
  mw_json_append (json, "[");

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

      mw_json_append (json, "[%d,'%s'", end - first, keys);
      append_angle (json, controls.yaw);
      append_angle (json, controls.pitch);
      mw_json_append (json, "]");
    }

  mw_json_append (json, "]");
}

static gboolean
read_number (const MwSpan *value, double *number)
{
  return fabs (*number = mw_json_get_number (value)) < 1e9;
}

/* Each element is one token, with a comma after it. */
static gboolean
read_input (const MwSpan *input, double *frames, MwControls *controls)
{
  g_autofree char *keys =
      mw_json_count_elements (input) == 4 ? mw_json_dup_string (input + 3) : NULL;

  if (keys == NULL || !read_number (input + 1, frames) || *frames < 0 || *frames != round (*frames)
      || !read_number (input + 5, &controls->yaw) || !read_number (input + 7, &controls->pitch))
    return FALSE;

  for (int bit = 0; MW_KEY_LETTERS[bit] != '\0'; bit++)
    controls->keys |= (strchr (keys, MW_KEY_LETTERS[bit]) != NULL) << bit;
  return keys[strspn (keys, MW_KEY_LETTERS NO_KEYS)] == '\0';
}

static gboolean
play_list (const MwSpan *list, MwRun *run, GError **error)
{
  MwJsonMember input = { 0 };
  double total = 0;

  if (list == NULL || *list->start != '[')
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The inputs must be a list of [frames, keys, yaw, pitch]"));

  for (guint i = 0; mw_json_next_member (list, &input); i++)
    {
      MwControls controls = { 0 };
      double frames = 0;

      if (!read_input (input.value, &frames, &controls))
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

/* If the key is there twice, the last one counts, as it does for most readers of JSON. */
static const MwSpan *
find_inputs (const MwSpan *object)
{
  const MwSpan *list = NULL;

  for (MwJsonMember member = { 0 }; mw_json_next_member (object, &member);)
    {
      g_autofree char *key = mw_json_dup_string (member.key);

      if (g_str_equal (key, "inputs"))
        list = member.value;
    }

  return list;
}

gboolean
mw_json_play_inputs (GBytes *bytes, MwRun *run, GError **error)
{
  g_auto (MwInput) input = { 0 };
  g_auto (MwJson) json = { .allows_array = TRUE };

  if (!mw_input_init (&input, bytes, error)
      || !mw_json_init (&json, &input, MW_JSON_MAX_TOKENS, error))
    return FALSE;

  return play_list (*json.root->start == '{' ? find_inputs (json.root) : json.root, run, error);
}
