#include "mw-problems.h"

#include <glib/gi18n.h>

#define MAX_OF_A_KIND 20

static void
problem_free (gpointer data)
{
  MwProblem *problem = data;

  g_free (problem->message);
  g_free (problem->subject);
  g_free (problem);
}

MwProblems *
mw_problems_new (void)
{
  return g_ptr_array_new_with_free_func (problem_free);
}

MwProblem *
mw_problems_add (MwProblems *problems, const MwProblemKind *kind, MwPoint cell, const char *format,
                 ...)
{
  va_list arguments;
  int count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += ((MwProblem *) problems->pdata[i])->kind == kind;
  if (count > MAX_OF_A_KIND)
    return NULL;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  MwProblem *problem = g_new (MwProblem, 1);

  *problem = (MwProblem){ kind, .cell = cell };
  problem->message = count < MAX_OF_A_KIND
                         ? g_steal_pointer (&message)
                         : g_strdup_printf (_ ("%s (any more like this are not listed)"), message);
  g_ptr_array_add (problems, problem);
  return problem;
}

static int
compare_severity (gconstpointer a, gconstpointer b)
{
  return (int) (*(MwProblem *const *) a)->kind->severity
         - (int) (*(MwProblem *const *) b)->kind->severity;
}

void
mw_problems_sort (MwProblems *problems)
{
  g_ptr_array_sort (problems, compare_severity);
}

void
mw_problems_remove (MwProblems *problems, const char *code)
{
  for (guint i = problems->len; i > 0; i--)
    if (g_str_equal (((MwProblem *) problems->pdata[i - 1])->kind->code, code))
      g_ptr_array_remove_index (problems, i - 1);
}
