"""What running a pipeline needs: settings, sources, stamps and the frame around a job."""
