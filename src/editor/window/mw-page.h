#pragma once

#include "mw-canvas.h"
#include "mw-first-person-view.h"

#include <adwaita.h>

/* One tab: the views and panels of a session, laid out. It holds nothing that could be lost.
 *
 * Properties:
 *   mode: an MwPageMode.
 *   shows-3d: the isometric view of a level is beside its plan.
 */
#define MW_TYPE_PAGE (mw_page_get_type ())
G_DECLARE_FINAL_TYPE (MwPage, mw_page, MW, PAGE, AdwBin)

typedef enum
{
  MW_PAGE_EDITING,
  MW_PAGE_PLAYING, /* a maze, from above */
  MW_PAGE_WALKING, /* in the first person */
} MwPageMode;

MwPage *mw_page_new (MwSession *session, GSettings *settings);
MwSession *mw_page_get_session (MwPage *self);
MwCanvas *mw_page_get_canvas (MwPage *self);
/* NULL unless it is walking. */
MwFirstPersonView *mw_page_get_walk (MwPage *self);
/* Gives the keys to the view that is shown. */
void mw_page_focus_view (MwPage *self);

/* The cell under the pointer, or else the cursor's. */
MwPoint mw_page_get_pointed_cell (MwPage *self);
/* At that cell. It must be the same @menu each time. */
void mw_page_show_menu (MwPage *self, GMenuModel *menu);

gboolean mw_page_shows_3d (MwPage *self);
void mw_page_show_3d (MwPage *self, gboolean shown);

/* Between all of the window and a place beside the plan. */
void mw_page_toggle_full_3d (MwPage *self);
void mw_page_show_stamps (MwPage *self);
void mw_page_show_properties (MwPage *self);

MwPageMode mw_page_get_mode (MwPage *self);
/* The maze must have a start. */
void mw_page_start_playing (MwPage *self);
/* From the start if @cell is NULL. */
void mw_page_start_walk (MwPage *self, const MwPoint *cell);
/* These are for a level. The second returns FALSE if there is no playtest of it as it is. */
void mw_page_playtest (MwPage *self);
gboolean mw_page_watch_playtest (MwPage *self);
/* The plan then shows where a walk ended. */
void mw_page_resume_editing (MwPage *self);
