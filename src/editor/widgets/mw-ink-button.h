#pragma once

#include "mw-ink.h"

#include <gtk/gtk.h>

/* Gives @button the picture, the name and the description of @ink. */
void mw_button_show_ink (GtkButton *button, const MwInk *ink);
