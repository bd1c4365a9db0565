"""Light versions of the library modules that would slow the page's start the most.

The page has them under the library's names. Where one leaves something to the real module, that
is shipped too, in the package `whole`, and imported when it is first needed.
"""
