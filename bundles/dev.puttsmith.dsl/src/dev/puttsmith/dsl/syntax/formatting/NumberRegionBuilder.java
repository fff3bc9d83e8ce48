package dev.puttsmith.dsl.syntax.formatting;

import dev.puttsmith.dsl.syntax.WrittenNumber;
import java.util.stream.StreamSupport;
import org.eclipse.xtext.formatting2.regionaccess.ITextRegionAccess;
import org.eclipse.xtext.formatting2.regionaccess.internal.NodeModelBasedRegionAccessBuilder;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.resource.XtextResource;

/**
 * Lets the formatter see the spaces within {@code radius 30 cm}. Xtext takes all of a data type
 * rule for one word.
 */
@SuppressWarnings("restriction") // The public builder has no way to say so.
final class NumberRegionBuilder extends NodeModelBasedRegionAccessBuilder {
  static ITextRegionAccess regionsOf(XtextResource file) {
    return new NumberRegionBuilder().withResource(file).create();
  }

  @Override
  protected boolean include(INode node) {
    return node instanceof ILeafNode
        || super.include(node)
            && StreamSupport.stream(node.getLeafNodes().spliterator(), false)
                .noneMatch(WrittenNumber::isDigits);
  }
}
