/* The state of a tab is what the user has chosen for it, apart from its map. */

#pragma once

#include "mw-export-target.h"
#include "mw-floors.h"
#include "mw-source-file.h"
#include "mw-underlay-state.h"

typedef enum
{
  MW_TAB_OVERLAY_SOLUTION,
  MW_TAB_OVERLAY_CUT_OFF,
  MW_TAB_OVERLAY_DISTANCES,
  MW_TAB_OVERLAY_ROUTE,
  MW_TAB_OVERLAY_BALANCE,
  MW_N_TAB_OVERLAYS
} MwTabOverlay;

/* The window reports this part of the state. */
typedef struct
{
  int position; /* among the tabs, from 0; -1 puts the tab last */

  double cell_size; /* in pixels; 0 while the map is fitted to the window */
  MwVector middle;  /* the point of the map that is in the middle of the plan */

  gboolean shows_3d;
  gboolean plan_is_above; /* The 3D view is below the plan, and not beside it. */
  int plan_size;          /* in pixels, up to the 3D view; 1 lets that view fill the window */
  int turns_3d;           /* quarter turns, clockwise */
  double scale_3d;        /* pixels to a tile; 0 while the level is fitted to the 3D view */
  MwVector origin_3d;     /* the pixel at which the middle of the level is */

  gboolean has_overlays; /* FALSE until the tab is shown, when it adopts those that are on */
  gboolean overlays[MW_N_TAB_OVERLAYS];
} MwTabView;

#define MW_TAB_VIEW_DEFAULT ((MwTabView){ .position = -1 })

/* This one record is stored with the remembered tabs and in recovery drafts. */
typedef struct
{
  MwTabView view;
  MwFloors floors;

  /* These were chosen in the import dialog. Both are NULL if the file is simply recognised. */
  const MwFormat *import_format;
  MwOptions *import_options;

  MwExportTarget *export_target; /* or NULL */
  MwUnderlayState *underlay;     /* or NULL */

  /* These are set only for a tab that is remembered from one run to the next. */
  GFile *file;
  gint64 missing_since; /* in seconds since 1970, while the file cannot be read; else 0 */
} MwTabState;

MwTabState *mw_tab_state_new (void);
void mw_tab_state_free (MwTabState *state);

/* Returns a floating a{sv}, whose keys are listed in docs/formats.md. */
GVariant *mw_tab_state_to_variant (const MwTabState *state);
/* Takes that a{sv}, or the (sdddu) of the setting "open-tabs", which earlier releases wrote.
 * Unknown keys are ignored, and a value that is missing, of another type or out of range keeps its
 * default. */
MwTabState *mw_tab_state_new_from_variant (GVariant *value);

/* An overlay is stored under its name, such as "cut-off". */
extern const char *const mw_tab_overlay_names[MW_N_TAB_OVERLAYS];

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTabState, mw_tab_state_free)
