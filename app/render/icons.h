#pragma once

#include <QIcon>

class QPainter;

namespace ninegrid {

enum class Icon {
    Back,
    Bot,
    Calendar,
    Chart,
    Check,
    ChevronDown,
    Close,
    Copy,
    Erase,
    Fill,
    Flag,
    Grid,
    Hint,
    Info,
    Next,
    Notes,
    Open,
    Pause,
    Person,
    Play,
    Plus,
    Print,
    Redo,

    Save,
    Tint,
    Trash,
    Trophy,
    Undo,
    Warning,
    Wifi,
    Corners,
    Tools,
    ChevronUp,
    Phone,
    Cage,
    Region,
    Thermometer,
    SumArrow,
    Dots,
    Zero
};

/// Line drawings, sharp at any size: qtbase cannot read SVG.
void paintIcon(QPainter& painter, Icon icon, const QRectF& area, const QColor& colour);

/// Follows the current theme: ink, or onAccent in the mode QIcon::Selected.
QIcon themedIcon(Icon icon);

} // namespace ninegrid
