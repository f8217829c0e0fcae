#pragma once

#include <QString>

/// These take UTF-8 as QString::fromLatin1() gives it, a character for each byte. They overwrite
/// with blanks, so that every offset and line stays where it was.
namespace caniwin::cases {

/// HTML's tags and entities. A tag that ends a line leaves "\r", which decoded text never holds.
void blankHtml(QString& text);
/// Markdown, and the quotes and escapes of strings. The ends of a string leave "\r" too.
void blankMarkdownAndQuotes(QString& text);
/// Programs that a saved page carries, which are full of pairs of numbers.
void blankScripts(QString& text);

} // namespace caniwin::cases
