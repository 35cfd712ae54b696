import { Component, type ReactNode } from 'react';
import { messageOf } from '../editor/notices.ts';
import './boundary.css';

interface BoundaryProps {
  /** What it holds, as it reads after "The". */
  readonly name: string;
  readonly children: ReactNode;
  /** Takes the place of the message, for what has no place of its own in the window. */
  onFailure?(message: string): void;
}

interface BoundaryState {
  readonly failure: string | undefined;
}

/** Keeps an error in one part of the window from unmounting all the others. Only a class can. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { failure: undefined };

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { failure: messageOf(error) };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onFailure?.(`The ${this.props.name} stopped working: ${messageOf(error)}`);
  }

  override render(): ReactNode {
    const { name, children, onFailure } = this.props;
    const { failure } = this.state;
    if (failure === undefined) return children;
    if (onFailure) return null;
    return (
      <div className="boundary" role="alert">
        <p>
          The {name} stopped working. You can still save. <span className="faint">{failure}</span>
        </p>
        <button type="button" className="button filled" onClick={() => this.setState({ failure: undefined })}>
          Try Again
        </button>
      </div>
    );
  }
}
