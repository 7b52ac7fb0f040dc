/* This list is included twice, for the declarations and for mw_formats. The order matters: the
 * first format for a kind, for an extension or for a text that fits several is the default. */

MW_FORMAT (mw_format_dqm)
MW_FORMAT (mw_format_json)
MW_FORMAT (mw_format_text)
MW_FORMAT (mw_format_art)
MW_FORMAT (mw_format_plus)
MW_FORMAT (mw_format_micromouse)
MW_FORMAT (mw_format_star)
MW_FORMAT (mw_format_underscore)
MW_FORMAT (mw_format_hex)
MW_FORMAT (mw_format_tiles)
MW_FORMAT (mw_format_nesw)
MW_FORMAT (mw_format_png)
MW_FORMAT (mw_format_svg)
MW_FORMAT (mw_format_pdf)
MW_FORMAT (mw_format_glb)
MW_FORMAT (mw_format_tiled)
