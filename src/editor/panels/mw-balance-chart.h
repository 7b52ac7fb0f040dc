/* Plots the enemies that are met along a level's route against the ammunition and health found. */

#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

GtkWidget *mw_balance_chart_new (MwSession *session);
