#pragma once

#include "mw-edits.h"
#include "mw-encode.h"
#include "mw-file.h"
#include "mw-generator.h"
#include "mw-level.h"
#include "mw-maze-search.h"
#include "mw-stamp-library.h"
#include "mw-workspace.h"
#include <json-glib/json-glib.h>

#define MAZE_M                                                                                    \
  "{\"width\":2,\"height\":2,\"in\":[\"left\",0],\"out\":[\"left\",1],\"cells\":[\"20\",\"00\"]}" \
  "\n"

static inline gboolean
measure_maze (const MwMap *maze, MwMazeStats *stats)
{
  g_autofree guint32 *distances = mw_maze_survey (maze, stats, NULL, NULL);

  return distances != NULL;
}

static inline gboolean
document_can_undo (MwDocument *document)
{
  return !mw_document_is_editing (document) && mw_document_get_step_time (document, MW_UNDO) != 0;
}

static inline gboolean
document_can_redo (MwDocument *document)
{
  return !mw_document_is_editing (document) && mw_document_get_step_time (document, MW_REDO) != 0;
}

/* Gives the map coordinates of the middle of a cell. */
#define AT(x, y) MW_VECTOR ((x) + 0.5, (y) + 0.5)

#define assert_contains(text, part)         \
  G_STMT_START                              \
  {                                         \
    if (strstr ((text), (part)) == NULL)    \
      g_assert_cmpstr ((text), ==, (part)); \
  }                                         \
  G_STMT_END

/* Runs the main loop until @condition holds. */
#define WAIT_UNTIL(condition)                                         \
  for (gint64 since = g_get_monotonic_time (); is_unmet (condition);) \
  keep_waiting (since, #condition, G_STRLOC)

/* Without this function, a checker would report an endless loop wherever only a callback can
 * fulfil the condition. */
static inline gboolean
is_unmet (gboolean condition)
{
  return !condition;
}

void keep_waiting (gint64 since, const char *condition, const char *place);
/* Connect this with g_signal_connect_swapped() to count a signal's emissions. */
void count_call (int *count);

/* This records what the user has been shown since the last call of watch_notifier(). */
typedef struct
{
  const char *last_text; /* NULL before the first notification */
  int notifications, jobs;
} Notified;

const Notified *watch_notifier (void);

/* Takes @text and keeps it until the program ends, so that a test need not free it. The functions
 * below that return const text do the same. */
const char *keep (char *text);

MwSourceFile *try_read (const char *text, const char *name, GError **error);
MwSourceFile *read_text (const char *text, const char *name);
/* Reading @text must fail as ambiguous. Returns the message. */
const char *doubt_of (const char *text);
/* The rows are separated by newlines. */
MwMap *level_from_rows (const char *rows);
MwMap *maze_from_text (const char *text);
const char *rows_of (const MwMap *level);

/* @options are NAME=VALUE pairs, separated by semicolons. */
MwOptions *parse_options (const MwOptionSpec *const *specs, const char *options);
const char *write_as (const MwMap *map, const char *format, const char *options);
/* Writes @map in the format and style of the given source file. */
const char *write_like (const MwMap *map, MwSourceFile *original);
const char *losses_of (const MwMap *map, const char *format, MwSourceFile *original);
/* Reads @text, applies @edit and returns the saved text, which must read back as the edited maze.
 * @losses may be NULL. */
const char *edited (const char *text, void (*edit) (MwMap *maze), const char **losses);
const char *join_notes (const GPtrArray *notes);
MwMap *generate (const char *algorithm, const char *options, guint64 seed);
/* Counts the walls that stand between two cells. */
int count_inner_walls (const MwMap *maze);
/* The walls are arbitrary. The start and the end are each a door, a cell or absent. */
MwMap *random_maze (GRand *random, int max_side);
/* Returns a perfect maze of at least 4 × 4 cells, with some of @types among them. The start and the
 * end are in cells. */
MwMap *random_shaped_maze (GRand *random, int max_side, MwCellType types);
MwMap *random_level (GRand *random, int max_side);

/* Takes @map. */
MwSession *session_for (MwMap *map);
static inline MwToolbox *
toolbox_of (MwSession *session)
{
  return mw_session_get_toolbox (session);
}

static inline MwCursor *
cursor_of (MwSession *session)
{
  return mw_toolbox_get_cursor (toolbox_of (session));
}

/* Waits for mw_stamp_library_change_async(). */
gboolean change_stamp (MwStampLibrary *library, GFile *old_file, const char *new_name, MwClip *clip,
                       GError **error);
/* This GAsyncReadyCallback puts a reference to its result at @place. */
void keep_result (GObject *source, GAsyncResult *result, gpointer place);
/* Opens the file at @path and waits for its session. */
MwSession *open_session (MwWorkspace *workspace, const char *path);
/* Saves to @file, or to the session's own file if that is NULL. Returns the error or NULL. */
const GError *save_session (MwSession *session, GFile *file, MwSaveFlags flags);
void choose (MwSession *session, const MwTool *tool, const char *ink, MwFloor floor);
/* Drags with the current tool, and waits for the long edit that this may start. */
void drag (MwSession *session, MwVector from, MwVector to, MwPressFlags flags);

/* If the corpus is absent, this marks the test as skipped and returns NULL. */
const char *corpus_path (const char *relative);
/* Returns a JsonObject for each line of a file in the corpus, or NULL as above. A NUL in a string
 * becomes U+0100. */
GPtrArray *corpus_lines (const char *relative);
const char *example_path (const char *name);
/* Returns a path in tests/promises. */
const char *promise_path (const char *name);
/* Returns a path in a folder that is removed when the program ends. */
const char *scratch_path (const char *name);
const char *put_file (const char *name, const char *text);
const char *get_file (const char *path);
/* Returns the names in @folder, sorted and separated by spaces. */
const char *list_folder (const char *folder);

/* Makes a game folder. Its program "game" records its folder and level in the file "seen", and ends
 * once there is no file "hold". */
const char *make_stand_in_game (const char *name);

/* Switches numbers to German, or skips the test. */
gboolean use_decimal_comma (void);

/* Returns @value as text with its types. A floating @value is consumed. */
const char *print_variant (GVariant *value);
