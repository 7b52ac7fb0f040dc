#pragma once

#include "mw-options.h"

#include <adwaita.h>

/* What a file will look like, as a picture or as text; or why it cannot be made. */
#define MW_TYPE_PROOF (mw_proof_get_type ())
G_DECLARE_FINAL_TYPE (MwProof, mw_proof, MW, PROOF, AdwBin)

/* Takes @image. */
void mw_proof_show_image (MwProof *self, cairo_surface_t *image);
void mw_proof_show_text (MwProof *self, const char *text);
/* The message may name one of @options. */
void mw_proof_show_error (MwProof *self, const GError *error);
/* A line below it, until something else is shown. @notes may be empty. */
void mw_proof_add_notes (MwProof *self, GPtrArray *notes);
/* Dims what is shown, until something else is. */
void mw_proof_outdate (MwProof *self);
