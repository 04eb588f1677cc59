# What the docs check knows of the places where pages are shown.

# Files that make their folder a site with URLs of its own, and the subfolder that holds its pages.
generators:
  _config.yml: ''
  book.toml: src
  conf.py: ''
  docusaurus.config.js: ''
  docusaurus.config.ts: ''
  hugo.toml: content
  hugo.yaml: content
  astro.config.mjs: src

# MkDocs plugins that add no anchors and no pages.
plain-plugins: [search, minify, social, privacy, offline, optimize, redirects, meta, glightbox, rss, section-index,
                git-revision-date, git-revision-date-localized, git-committers, git-authors]
# Those that add pages, so that a link to nothing tracked may still work.
page-plugins: [gen-files, monorepo, multirepo, api-autonav, mkdoxy, same-dir, simple]
# Those that resolve [text][label] themselves.
reference-plugins: [autorefs, mkdocstrings]
# Those that put pages in the navigation.
navigation-plugins: [awesome-pages, awesome-nav, literate-nav]

# From the top of a repository, ../../NAME is one of GitHub's own pages.
github-pages: [actions, archive, blob, branches, commit, commits, compare, discussions, fork, graphs, issues, labels,
               milestone, milestones, network, projects, pull, pulls, raw, releases, security, settings, stargazers,
               tags, tree, wiki]
