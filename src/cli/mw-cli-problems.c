#include "mw-cli-problems.h"

#include "mw-json-print.h"
#include "mw-strings.h"

static void
put_coordinate (GString *json, const char *key, int value)
{
  if (value >= 0)
    mw_json_append (json, "'%s':%d", key, value);
  else
    mw_json_append (json, "'%s':null", key);
}

void
mw_cli_append_problems (GString *json, GString *text, const char *path, const MwProblems *problems)
{
  g_autofree char *shown_path = mw_printable (path, -1);

  for (guint i = 0; i < problems->len; i++)
    {
      const MwProblem *problem = problems->pdata[i];
      const char *severity = problem->kind->severity == MW_SEVERITY_ERROR ? "error" : "warning";

      mw_json_append (json, "{'file':");
      mw_json_append_text (json, path);
      mw_json_append (json, "'code':'%s','severity':'%s','message':", problem->kind->code,
                      severity);
      mw_json_append_text (json, problem->message);
      put_coordinate (json, "x", problem->cell.x);
      put_coordinate (json, "y", problem->cell.y);
      mw_json_append (json, "}");

      g_string_append_printf (text, "%s: ", shown_path);
      if (problem->cell.y >= 0)
        g_string_append_printf (text, "%d,%d: ", problem->cell.x, problem->cell.y);
      g_string_append_printf (text, "%s: %s [%s]\n", severity, problem->message,
                              problem->kind->code);
    }
}
