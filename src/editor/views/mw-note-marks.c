#include "mw-note-marks.h"

#include "mw-note-dialog.h"
#include "mw-notes.h"
#include "mw-object.h"

static void
draw (MwSession *session, const MwOverlay *overlay)
{
  mw_overlay_show_notes (overlay, mw_session_get_map (session));
}

static void
on_map_changed (MwCanvas *canvas, const MwChange *change)
{
  if (change->properties)
    mw_canvas_redraw_marks (canvas);
}

static gboolean
show_text (MwCanvas *canvas, int x, int y, gboolean from_keyboard, GtkTooltip *tooltip,
           MwSession *session)
{
  MwVector position;

  if (!mw_canvas_get_hover (canvas, &position)
      || mw_toolbox_get_stroke (mw_session_get_toolbox (session)) != NULL)
    return FALSE;

  g_autofree char *text =
      mw_level_dup_note (mw_session_get_map (session), mw_vector_to_cell (position));

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
ask_for_note (MwCanvas *canvas, MwToolbox *toolbox)
{
  mw_note_dialog_show (canvas, mw_canvas_get_session (canvas),
                       mw_cursor_get_cell (mw_toolbox_get_cursor (toolbox)));
}

void
mw_note_marks_attach (MwCanvas *canvas, MwSession *session)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (canvas), TRUE);
  g_signal_connect_object (canvas, "query-tooltip", G_CALLBACK (show_text), session, 0);
  mw_follow (canvas, "draw-overlay", draw, session);
  mw_follow (mw_session_get_document (session), "changed", on_map_changed, canvas);
  mw_follow (mw_session_get_toolbox (session), "note-requested", ask_for_note, canvas);
}
