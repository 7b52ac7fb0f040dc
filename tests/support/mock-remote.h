#pragma once

#include <gio/gio.h>

/* This stands in for a server with one file, whose etag is its content. */
typedef struct
{
  const char *content;              /* NULL if there is no file */
  const char *content_after_a_read; /* what another client then writes, or NULL */
  int writes;
} MockServer;

GFile *mock_remote_new (MockServer *server);
