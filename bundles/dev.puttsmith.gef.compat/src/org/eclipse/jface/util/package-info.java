/** The one JFace class that GEF 3.2 still calls and JFace has dropped. */
package org.eclipse.jface.util;
