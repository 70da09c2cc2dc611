"""For any WSGI server: `tablesetter.web.wsgi:application`."""

import os

from .app import create_app
from .routes.guards import Access

application = create_app(
    Access(
        os.environ.get("TABLESETTER_WEB_HOSTS", "").lower().replace(",", " ").split(),
        os.environ.get("TABLESETTER_WEB_KEY", ""),
    )
)
