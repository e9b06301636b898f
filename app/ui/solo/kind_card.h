#pragma once

#include "app/ui/widgets/card.h"
#include "core/grid/variant.h"
#include "core/logic/level.h"

class QGridLayout;

namespace ninegrid {

/// One kind of puzzle on the page of new ones: a small picture, its rule in a line, and a button for each
/// level.
class KindCard : public Card {
    Q_OBJECT

public:
    explicit KindCard(Variant variant);

    /// In a narrow window the buttons need the card's whole width.
    void setButtonsBesidePicture(bool beside);

signals:
    void chosen(ninegrid::Level level);

private:
    static QString ruleOf(Variant variant);
    static QString describe(Level level);

    QGridLayout* m_grid;
    QWidget* m_picture;
    QWidget* m_levels;
};

} // namespace ninegrid
