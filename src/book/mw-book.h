/* A book is sections of mazes, and the options for their pages. It is the one property of a map of
 * the kind MW_KIND_BOOK, so it is undone, saved and recovered by the code that does so for maps.
 *
 * A book that a map holds never changes: mw_map_edit_book() makes a copy, which shares the mazes.
 * Mazes are numbered from 0 through all sections. */

#pragma once

#include "mw-recipe.h"

#define MW_MAX_BOOK_MAZES 1000
#define MW_MAX_PER_PAGE 6

/* These options are stored with a book. */
extern const MwOptionSpec *const *const mw_book_options;
/* The first few of them are those that most books need. */
#define MW_N_MAIN_BOOK_OPTIONS 3
/* These options are not stored, since they only say how mazes are added. */
extern const MwOptionSpec mw_option_per_page, mw_option_graded;
/* This list has those two, and then the stored ones. */
extern const MwOptionSpec *const mw_new_book_options[];
/* This is the heading of a section. */
extern const MwOptionSpec mw_option_heading;

/* A book's maze never changes, and is shared by counting references. */
typedef struct
{
  MwMap *maze;
  char *title; /* may be empty */
  double effort;
  gboolean has_solution;
} MwBookMaze;

typedef struct
{
  char *heading; /* may be empty */
  int per_page;
  GPtrArray *mazes; /* of MwBookMaze; empty only while the section is being made */

  MwRecipe *recipe;  /* for its first maze, or NULL if its mazes were not generated */
  MwPoint last_size; /* of the ramp, or 0 × 0 if all mazes have one size */
} MwBookSection;

typedef struct
{
  MwBookBase base;
  MwOptions *options;
  GPtrArray *sections; /* of MwBookSection */
} MwBook;

/* Returns an empty book with those of @options that a book has. It takes the paper and the words of
 * the locale now, so that its pages are the same on any machine. */
MwMap *mw_book_new (const MwOptions *options);

static inline const MwBook *
mw_map_get_book (const MwMap *map)
{
  return (const MwBook *) map->properties.book;
}

/* Returns a book that replaces that of @map, and may be changed until @map is copied or used. */
MwBook *mw_map_edit_book (MwMap *map);

/* Copies @maze and solves it. Fails if it is no maze, or too large for any paper. */
MwBookMaze *mw_book_maze_new (const MwMap *maze, const char *title, MwProgress *progress,
                              GError **error);
MwBookMaze *mw_book_maze_ref (MwBookMaze *maze);
void mw_book_maze_unref (gpointer maze);
gboolean mw_book_check_maze_size (MwPoint size, GError **error);
gboolean mw_book_check_count (gint64 count, GError **error);

int mw_book_count_mazes (const MwBook *book);
/* Returns the section of maze @number, and sets @index, which may be NULL, to its place there. */
MwBookSection *mw_book_find_section (const MwBook *book, int number, guint *index);
MwBookMaze *mw_book_get_maze (const MwBook *book, int number);

/* Returns a new last section, which must be given a maze. */
MwBookSection *mw_book_add_section (MwBook *book, const char *heading, int per_page);
/* Appends copies of the sections of @other. */
void mw_book_add_sections_of (MwBook *book, const MwBook *other);
/* Takes @maze. */
void mw_book_set_maze (MwBook *book, int number, MwBookMaze *maze);
void mw_book_set_title (MwBook *book, int number, const char *title);
/* Also removes the section if that was its only maze. */
void mw_book_remove_maze (MwBook *book, int number);
/* Puts maze @number before or after maze @target, into its section. Returns its new number. */
int mw_book_move_maze (MwBook *book, int number, int target, gboolean is_after);
/* Makes maze @number the first of a section. */
void mw_book_split_section (MwBook *book, int number);
/* Sorts the mazes of each section by their effort. */
void mw_book_sort (MwBook *book);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBookMaze, mw_book_maze_unref)
