#pragma once

#include "mw-file-state.h"
#include "mw-revision.h"

/* Paths count from the maps folder. */
typedef struct
{
  char *from; /* NULL if the level is added */
  char *to;   /* NULL if it is removed */
  /* The file that is added. For a removal, it is the file that an addition made; as long as that is
   * unchanged, it is deleted and not put in the trash. Otherwise it is NULL. */
  MwFileState *state;
  gboolean is_new; /* the file is a new one, and does not come back from the trash */
} MwLevelMove;

/* Says that a file which holds @before is to hold @after, or the same of a symbolic link's target.
 */
typedef struct
{
  GBytes *before, *after;
} MwExactChange;

struct _MwRevision
{
  GFile *folder;
  GArray *moves;   /* of MwLevelMove */
  /* The level after the one that is added or removed, or NULL. Links to a removed level lead there.
   */
  char *successor;
  /* The new link of each level that is given one, by its path. A link may be NULL. */
  GHashTable *links;
  gboolean is_inverse;

  /* An inverse has these, with which it puts everything back exactly as it was. The first two hold
   * an MwExactChange by path. */
  GHashTable *contents, *symlinks;
  GPtrArray *made_folders; /* of GFile, the deepest last */
  GHashTable *attributes;  /* what each amended MwState of an open level had */
  MwState newest_state;    /* any later state was made after the revision */
};

MwRevision *mw_revision_new (GFile *folder);
void mw_revision_add_move (MwRevision *revision, MwLevelMove move);
void mw_exact_changes_add (GHashTable *changes, const char *path, GBytes *before, GBytes *after);

/* NULL if the level at @path stays where it is. */
const MwLevelMove *mw_revision_find_move (const MwRevision *revision, const char *path);
/* Where the level at @path is afterwards, or NULL if it is removed. */
const char *mw_revision_get_new_path (const MwRevision *revision, const char *path);
/* Where @link, a link of the level at @path, must lead once the levels have moved. */
const char *mw_revision_redirect (const MwRevision *revision, const char *path, const char *link);
