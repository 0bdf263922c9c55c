"""The web page. These modules run in Pyodide and describe each screen as JSON, which the files in `page` show."""
