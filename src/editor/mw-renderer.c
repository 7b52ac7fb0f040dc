#include "mw-renderer.h"

#include <epoxy/gl.h>

/* These are the devices of the open drivers, of NVIDIA's driver, and of Linux under Windows. */
static gboolean
has_graphics_device (void)
{
  return g_file_test ("/dev/dri", G_FILE_TEST_EXISTS)
         || g_file_test ("/dev/nvidiactl", G_FILE_TEST_EXISTS)
         || g_file_test ("/dev/dxg", G_FILE_TEST_EXISTS);
}

void
mw_renderer_prepare (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL || has_graphics_device ())
    return;

  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  if (gtk_get_minor_version () < 16)
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
  else
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
}

static gboolean
has_software_gl (GdkDisplay *display)
{
  g_autoptr (GdkGLContext) context = gdk_display_create_gl_context (display, NULL);

  if (context == NULL || !gdk_gl_context_realize (context, NULL))
    return FALSE;

  gdk_gl_context_make_current (context);

  const char *name = (const char *) glGetString (GL_RENDERER);
  gboolean is_software =
      name != NULL && g_regex_match_simple ("llvmpipe|softpipe|swrast|Software", name, 0, 0);

  gdk_gl_context_clear_current ();
  return is_software;
}

void
mw_renderer_choose (GdkDisplay *display)
{
  /* GSK looks at this object data next. The environment cannot be changed safely once threads
   * run. */
  if (g_getenv ("GSK_RENDERER") == NULL && has_software_gl (display))
    g_object_set_data (G_OBJECT (display), "gsk-renderer", (gpointer) "cairo");
}
