#pragma once

#include "mw-maze-repairs.h"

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
  /* One of these, if there is a fix. */
  MwRepair repair;
  void (*fix) (MwMap *map, const MwProblem *problem);
} MwProblemKind;

struct _MwProblem
{
  const MwProblemKind *kind;
  char *message;
  MwPoint cell;  /* MW_NO_PLACE if it has none */
  char *subject; /* for the fix: an attribute's name, or NULL */
};

#define MW_NO_PLACE MW_POINT (-1, -1)

/* An array of MwProblem. */
typedef GPtrArray MwProblems;

MwProblems *mw_problems_new (void);
/* Of one kind only so many are kept; one more then says that there are others. NULL if dropped. */
MwProblem *mw_problems_add (MwProblems *problems, const MwProblemKind *kind, MwPoint cell,
                            const char *format, ...) G_GNUC_PRINTF (4, 5);
/* Errors first, otherwise as they were found. */
void mw_problems_sort (MwProblems *problems);

static inline gboolean
mw_problem_has_place (const MwProblem *problem)
{
  return problem->cell.x >= 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwProblems, g_ptr_array_unref)
