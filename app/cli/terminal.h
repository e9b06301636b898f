#pragma once

#include <QImage>
#include <QString>

#include <cstdio>

namespace ninegrid::cli {

bool isTerminal(std::FILE* stream);

/// Keeps Windows from changing line ends and from taking Ctrl+Z for the end of a file. Terminals stay as
/// they are, so that typing works.
void passBytesUnchanged(std::FILE* stream);

/// Draws a picture of black and white pixels in those colours, two to a character. Requires a terminal.
void drawPicture(std::FILE* stream, const QImage& picture);

/// In UTF-8, or as a Windows console needs it.
void writeText(std::FILE* stream, const QString& text);

} // namespace ninegrid::cli
