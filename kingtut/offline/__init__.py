"""What lets the site be installed, and opened with no network.

The service worker at /sw.js is `static/js/features/offline/worker.js`, with the plan from `plan.py`
in front. It asks the server for each page first. If no answer comes in time, it shows a stand-in: a
page that it has kept, which is the same for everyone, and which scripts fill in from local storage.
Browsers allow a service worker only over HTTPS, or on localhost.
"""
