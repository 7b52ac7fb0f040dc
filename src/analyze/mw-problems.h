#pragma once

#include "mw-maze-repairs.h"

/* A problem is something that a check found wrong with a map. Its kind may offer a fix. */

typedef enum
{
  MW_SEVERITY_ERROR,
  MW_SEVERITY_WARNING
} MwSeverity;

typedef struct _MwProblem MwProblem;

typedef struct
{
  const char *code; /* as scripts see it */
  MwSeverity severity;
  const char *fix_label; /* untranslated; NULL without a fix */
  /* A problem that can be fixed has one of these two. */
  MwRepair repair;
  void (*fix) (MwMap *map, const MwProblem *problem);
} MwProblemKind;

struct _MwProblem
{
  const MwProblemKind *kind;
  char *message;
  MwPoint cell;            /* MW_NO_PLACE if it has none */
  char *subject;           /* for the fix: an attribute's name, or NULL */
  gboolean flipping_fixes; /* Flipping the map from left to right is a second way to fix it. */
};

#define MW_NO_PLACE MW_POINT (-1, -1)

/* This is an array of MwProblem. */
typedef GPtrArray MwProblems;

MwProblems *mw_problems_new (void);
/* Keeps 20 problems of a kind, and one more that says so. Returns NULL if it drops the problem. */
MwProblem *mw_problems_add (MwProblems *problems, const MwProblemKind *kind, MwPoint cell,
                            const char *format, ...) G_GNUC_PRINTF (4, 5);
void mw_problems_remove (MwProblems *problems, const char *code);
/* Puts the errors first, and otherwise keeps the order. */
void mw_problems_sort (MwProblems *problems);

static inline gboolean
mw_problem_has_place (const MwProblem *problem)
{
  return problem->cell.x >= 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwProblems, g_ptr_array_unref)
