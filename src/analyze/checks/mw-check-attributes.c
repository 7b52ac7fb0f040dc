#include "mw-analysis-result.h"
#include "mw-notes.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

/* Returns how many numbers an attribute takes, or 0 if it takes text. */
static guint
count_numbers (const char *name)
{
  return g_str_equal (name, MW_SKY_COLOR)         ? 3
         : g_str_equal (name, MW_START_DIRECTION) ? 2
                                                  : g_str_equal (name, MW_FOG_STRENGTH);
}

static void
unset (MwMap *level, const MwProblem *problem)
{
  mw_level_unset (level, problem->subject);
}

/* Guesses the numbers: a comma is a decimal point or a separator, and a missing number stays 0. */
static gboolean
guess_numbers (const MwAttribute *attribute, double *numbers)
{
  g_autofree char *joined = g_strjoinv (" ", attribute->values);
  gboolean commas_separate = g_strv_length (attribute->values) < count_numbers (attribute->name)
                             || strstr (joined, ", ") != NULL;
  g_auto (GStrv) words = g_strsplit_set (joined, commas_separate ? " ,\"" : " \"", -1);
  guint count = 0;

  for (int i = 0; words[i] != NULL && count < count_numbers (attribute->name); i++)
    if (*words[i] != '\0' && !mw_number_parse_typed (words[i], &numbers[count++]))
      return FALSE;

  return TRUE;
}

static void
fix_value (MwMap *level, const MwProblem *problem)
{
  const MwAttribute *attribute = mw_level_get_attribute (level, problem->subject);
  g_autofree char *text = g_strjoinv (" ", attribute->values);
  double numbers[MW_MAX_ATTRIBUTE_NUMBERS] = { 0 };

  if (count_numbers (problem->subject) == 0 && mw_level_check_text (text, NULL))
    mw_level_set_text (level, problem->subject, text);
  else if (count_numbers (problem->subject) > 0 && guess_numbers (attribute, numbers))
    mw_level_set_numbers (level, problem->subject, numbers, count_numbers (problem->subject));
  else
    unset (level, problem);
}

/* Writes the intended direction if the game can face it, and otherwise straight up or down. */
static void
fix_facing (MwMap *level, const MwProblem *problem)
{
  MwVector intended = mw_level_get_intended_facing (level);

  mw_level_set_facing (level, intended.x <= 0 ? intended : MW_VECTOR (0, intended.y < 0 ? -1 : 1));
}

static const MwProblemKind unknown_attribute = { "unknown-attribute", MW_SEVERITY_WARNING,
                                                 N_ ("Remove It"), .fix = unset };
static const MwProblemKind bad_attribute = { "bad-attribute", MW_SEVERITY_WARNING,
                                             N_ ("Correct or Unset It"), .fix = fix_value };
static const MwProblemKind direction_ignored = { "direction-ignored", MW_SEVERITY_WARNING,
                                                 N_ ("Use the Nearest That Works"),
                                                 .fix = fix_facing };

static MwProblem *
check_attribute (const MwAttribute *attribute, MwProblems *problems)
{
  g_autofree char *name = mw_excerpt (attribute->name, -1);
  g_autofree char *values = mw_attribute_describe (attribute);
  g_autofree char *text = mw_attribute_dup_text (attribute);
  guint wanted = count_numbers (attribute->name);
  double numbers[MW_MAX_ATTRIBUTE_NUMBERS];

  if (mw_attribute_is_note (attribute, NULL))
    return NULL;
  if (!mw_attribute_is_known (attribute->name))
    return mw_problems_add (problems, &unknown_attribute, MW_NO_PLACE,
                            _ ("The attribute “%s” means nothing to the game"),
                            *name != '\0' ? name : values);
  if (wanted == 0)
    return text != NULL
               ? NULL
               : mw_problems_add (problems, &bad_attribute, MW_NO_PLACE,
                                  _ ("The game needs one text in double quotes for %s, not “%s”"),
                                  name, values);
  if (!mw_attribute_get_numbers (attribute, numbers, wanted))
    return mw_problems_add (problems, &bad_attribute, MW_NO_PLACE,
                            ngettext ("The game needs %u number with a dot for %s, not “%s”",
                                      "The game needs %u numbers with a dot for %s, not “%s”",
                                      wanted),
                            wanted, name, values);

  return NULL;
}

void
mw_level_fix_attributes (MwMap *level, gboolean removes_unknown)
{
  g_autoptr (MwProblems) problems = mw_problems_new ();

  for (guint i = mw_attributes_count (level->properties.attributes); i-- > 0;
       g_ptr_array_set_size (problems, 0))
    {
      const MwAttribute *attribute = level->properties.attributes->pdata[i];
      MwProblem *problem = check_attribute (attribute, problems);

      if (problem != NULL && (removes_unknown || problem->kind != &unknown_attribute))
        {
          problem->subject = g_strdup (attribute->name);
          problem->kind->fix (level, problem);
        }
    }
}

void
mw_check_attributes (const MwMap *level, MwAnalysisResult *result)
{
  const MwAttributes *attributes = level->properties.attributes;
  MwPoint start = MW_NO_PLACE;

  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      MwProblem *problem = check_attribute (attributes->pdata[i], result->problems);

      if (problem != NULL)
        problem->subject = g_strdup (((MwAttribute *) attributes->pdata[i])->name);
    }

  if (!mw_level_facing_is_ignored (level))
    return;

  MwVector intended = mw_level_get_intended_facing (level);

  mw_level_find_last (level, MW_THING_START, &start);

  MwProblem *problem = mw_problems_add (
      result->problems, &direction_ignored, start, "%s",
      intended.x == 0 || intended.y == 0
          ? _ ("The start direction has an exact 0 in it, so the game faces the player down")
          : _ ("The game mirrors a start direction to the right into one to the left"));

  problem->flipping_fixes = intended.x > 0;
}
