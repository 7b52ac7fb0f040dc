/* A look says how a maze is drawn in a picture or on paper. The option "look" names one, and each
 * other option that is not "auto" overrides a part of it. */

#pragma once

#include "mw-mark-picture.h"
#include "mw-options.h"
#include "mw-paint.h"

extern const MwOptionSpec mw_option_look, mw_option_style, mw_option_solution_style,
    mw_option_start_picture, mw_option_end_picture;

typedef enum
{
  MW_MARKS_FILL,
  MW_MARKS_ARROWS,
  MW_MARKS_LETTERS
} MwMarkStyle;

typedef struct
{
  MwStyle style;
  MwMarkStyle marks;
  MwMarkPicture *pictures[MW_N_ROLES]; /* each may be NULL */
  gboolean is_plain;                   /* It is the classic look, with nothing overridden. */

  double wall_share; /* of a passage */
  /* These are in millimetres. */
  double max_wall, mark_size;
  double min_passage; /* that its solvers can draw in */
} MwLook;

/* The option "marks" is @auto_marks if it is "auto" and the look has no pictures. */
MwLook *mw_look_new (const MwOptions *options, MwMarkStyle auto_marks);
void mw_look_free (MwLook *look);
/* Returns whether the mark of @role is a picture, an arrow or a letter, and so needs room. */
gboolean mw_look_draws_mark (const MwLook *look, MwRole role);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLook, mw_look_free)
