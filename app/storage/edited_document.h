#pragma once

#include "app/storage/document.h"

#include <vector>

namespace ninegrid {

/// A Document that running copies change bit by bit. An edit that cannot be written yet counts all the same,
/// and is made again on whatever the file holds once it can be written.
class EditedDocument {
public:
    /// It must own all that it uses.
    using Edit = std::function<void(QJsonObject& content)>;

    /// Reads nothing yet.
    EditedDocument(const QString& path, DocumentFormat format, Disk& disk);
    ~EditedDocument();
    Q_DISABLE_COPY_MOVE(EditedDocument)

    /// Reads the file. Without one, the edits start from an empty object.
    QJsonObject content() const;
    void edit(Edit change);

private:
    void applyUnwritten(QJsonObject& content) const;
    bool write();

    Disk& m_disk;
    Document m_document;
    std::vector<Edit> m_unwritten;
};

} // namespace ninegrid
