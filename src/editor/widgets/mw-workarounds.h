/* These functions work around faults of GTK 4.8, libadwaita 1.2 and window managers. */

#pragma once

#include <adwaita.h>

/* Makes @flap skip its animation until it has been laid out. The animation divides by the flap's
 * width, which is 0 until then. */
void mw_flap_slide_only_with_a_size (AdwFlap *flap);

/* GTK 4.8 can leak a widget that had the focus or the pointer when it was removed. These dispose of
 * it anyway, so that it releases what it holds. @widget may be NULL, and must not be used again. */
void mw_widget_dispose_soon (gpointer widget);
void mw_dialog_dispose_once_closed (gpointer dialog);
/* Does the same once @widget has left its window, but does not keep it alive until then. */
void mw_widget_dispose_if_leaked (gpointer widget);
/* libadwaita 1.2 leaks the pages and groups of a preferences window, with all their rows. This
 * takes @page apart when @window closes. */
void mw_preferences_page_release_with (AdwPreferencesPage *page, gpointer window);

/* Makes @popover point at @point of its parent, or at the whole parent if that is NULL. If that
 * place is on no monitor, it points at the nearest one that is, since GTK would fail on X11. */
void mw_popover_point_on_screen (GtkPopover *popover, const graphene_point_t *point);

/* Destroys @dialog and presents its parent. If a child of @dialog has only just closed, the window
 * manager may otherwise give the keyboard focus to no window. */
void mw_dialog_return_to_parent (gpointer dialog);

/* GTK 4.8 lets the timer of a tooltip run on after its popover or window has lost its surface, and
 * then asks that surface for the pointer. From this call on, that timer is stopped instead. */
void mw_tooltips_end_with_their_surfaces (void);
